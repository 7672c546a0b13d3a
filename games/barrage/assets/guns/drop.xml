<?xml version="1.0"?>
<!-- Bombs that burst. -->
<bulletml>
  <action label="top">
    <wait>30</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">180</direction><speed>1.1</speed><bullet label="globe-red"><action>
        <wait>60</wait>
        <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>6+8*$rank</times><action>
          <fire><direction type="sequence">360/(6+8*$rank)</direction><speed>1.2</speed><bullet label="pellet-red"/></fire>
        </action></repeat>
        <vanish/>
      </action></bullet></fire>
      <wait>130-40*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
