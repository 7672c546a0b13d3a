<?xml version="1.0"?>
<!-- Gridlock: rings that halt and move on. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>18+20*$rank</times><action>
        <fire><direction type="sequence">360/(18+20*$rank)</direction><speed>2.6</speed><bullet label="orb-red"><action>
          <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
          <wait>84</wait>
          <changeSpeed><speed>1.4</speed><term>30</term></changeSpeed>
        </action></bullet></fire>
      </action></repeat>
      <wait>48-16*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>120</wait>
      <fire><direction type="aim">0</direction><speed>1.4-0.25</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>3+4*$rank</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.25</speed><bullet label="dart-green"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
