<?xml version="1.0"?>
<!-- Eye of the Storm: rings that wheel round as they widen. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>16+16*$rank</times><action>
        <fire><direction type="sequence">360/(16+16*$rank)</direction><speed>2</speed><bullet label="rice-blue"><action>
          <changeSpeed><speed>1.1</speed><term>50</term></changeSpeed>
          <wait>24</wait>
          <changeDirection><direction type="relative">70</direction><term>60</term></changeDirection>
        </action></bullet></fire>
      </action></repeat>
      <wait>34-10*$rank</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>16+16*$rank</times><action>
        <fire><direction type="sequence">360/(16+16*$rank)</direction><speed>2</speed><bullet label="rice-pink"><action>
          <changeSpeed><speed>1.1</speed><term>50</term></changeSpeed>
          <wait>24</wait>
          <changeDirection><direction type="relative">-70</direction><term>60</term></changeDirection>
        </action></bullet></fire>
      </action></repeat>
      <wait>34-10*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>170</wait>
      <fire><direction type="aim">0-(30)*(3+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>3</times><action>
        <fire><direction type="sequence">30</direction><speed>1</speed><bullet label="laser-gold"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
