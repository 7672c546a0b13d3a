<?xml version="1.0"?>
<!-- Sea Urchin: spines in every direction. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>10+12*$rank</times><action>
        <fire><direction type="sequence">360/(10+12*$rank)</direction><speed>1</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>4</times><action>
          <fire><direction type="sequence">0</direction><speed type="sequence">0.22</speed><bullet label="rice-pink"/></fire>
        </action></repeat>
      </action></repeat>
      <wait>88-30*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
